import type { VNode } from "preact";
import { address } from "../../state/address";
import { ChapterView } from "./ChapterView";
import { Contents } from "./Contents";
import { course } from "./course";
import { Glossary, Handout } from "./Handout";
import { TermDialog } from "./Prose";

function Page(): VNode {
  const name = address.value.room.split("/")[1];
  const chapter = course.value.chapters.find(({ id }) => id === name);
  if (chapter) return <ChapterView chapter={chapter} />;
  if (name === "notes") return <Handout />;
  if (name === "glossary") return <Glossary />;
  return <Contents missing={!!name} />;
}

export function LearnRoom(): VNode {
  return (
    <>
      <Page />
      <TermDialog />
    </>
  );
}
