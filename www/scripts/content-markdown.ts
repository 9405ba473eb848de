// The course's Markdown: the usual kind, with formulas between dollar signs and no raw HTML.
import MarkdownIt from "markdown-it";
import temml from "temml";
import { prepareTex, TEX_MACROS } from "../src/base/tex";

const markdown = new MarkdownIt({ typographer: true }).disable("replacements");

markdown.inline.ruler.before("escape", "formula", (state, silent) => {
  if (state.src[state.pos] !== "$") return false;
  const end = state.src.indexOf("$", state.pos + 1);
  if (end < 0) throw new Error("a formula has no closing $");
  if (!silent) {
    const tex = prepareTex(state.src.slice(state.pos + 1, end));
    state.push("html_inline", "", 0).content = temml.renderToString(tex, {
      macros: { ...TEX_MACROS },
      throwOnError: true,
    });
  }
  state.pos = end + 1;
  return true;
});

export const paragraphs = (text: string): string => markdown.render(text).trim();
export const phrase = (text: string): string => markdown.renderInline(text.trim());
