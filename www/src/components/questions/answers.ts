import type { Question } from "../../engine/messages";
import { practiceText } from "../../text/practice";
import { worksheetText } from "../../text/worksheet";

/** An answer's numbers in words. Its moves are not among them. */
export function wordNumbers(question: Question, numbers: bigint[]): string {
  const [t, practice] = [worksheetText.value, practiceText.value];
  const [first = 0n, second] = numbers;
  switch (question.kind) {
    case "outcome":
      return practice.outcomeChoices[Number(first)] ?? "";
    case "lasting":
      return practice.lastingChoices[Number(first)] ?? "";
    case "graph":
      return question.vertices
        .map((name, place) => `${name}: ${question.valued ? numbers[place] : numbers[place] ? "N" : "P"}`)
        .sort()
        .join(", ");
    case "blunder":
      return t.moveNumber(Number(first) + 1);
    case "period":
      return t.period(first, second);
    default:
      return numbers.join(", ");
  }
}
