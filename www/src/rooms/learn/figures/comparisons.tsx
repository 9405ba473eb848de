// The figures that put positions side by side and show only who wins.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlayableBoard } from "../../../components/boards/PlayableBoard";
import { Button, Segmented } from "../../../components/controls";
import { useBoard } from "../../../components/match/useBoard";
import { letterOf, outcomeOf } from "../../../engine/evaluation";
import type { Outcome } from "../../../engine/messages";
import { printSum } from "../../../engine/notation";
import type { Problem } from "../../../engine/problem";
import { askInView } from "../../../engine/useAsk";
import { useWork } from "../../../engine/useWork";
import { learnText } from "../../../text/learn";
import { type FigureProps, Frame, OutcomeMark } from "./Frame";
import "./comparisons.css";

/** The outcome of each of some positions. */
function useOutcomes(positions: string[]): { outcomes: ReadonlyMap<string, Outcome | null>; problem: Problem | null } {
  const { result, problem } = useWork(positions.join("|"), (signal) =>
    Promise.all(positions.map((position) => askInView("sum", { position }, signal))),
  );
  return { outcomes: new Map(result?.map(({ total }, place) => [positions[place] ?? "", outcomeOf(total)])), problem };
}

export function Sums(props: FigureProps): VNode {
  const t = learnText.value;
  const games = props.figure.args;
  const pairs = games.flatMap((left) => games.map((right) => ({ left, right, p: printSum(left, right) })));
  const { outcomes, problem } = useOutcomes([...games, ...pairs.map(({ p }) => p)]);
  const [tried, setTried] = useState<string[]>([]);
  const p = tried.at(-1) ?? pairs[0]?.p ?? "";
  const { board } = useBoard(p);
  const letter = (position: string): string => letterOf(outcomes.get(position));
  const kinds = (some: typeof pairs): string[] => [
    ...new Set(
      some.map(({ left, right, p }) => `${[letter(left), letter(right)].sort().reverse().join(" + ")} → ${letter(p)}`),
    ),
  ];
  const seen = pairs.filter(({ p }) => props.revealed || tried.includes(p));
  const cell = (sum: string): VNode => (
    <td key={sum}>
      <Button pressed={tried.at(-1) === sum} onClick={() => setTried([...tried, sum])}>
        <span class="unseen">{sum}</span>
        <OutcomeMark outcome={seen.some(({ p }) => p === sum) ? outcomes.get(sum) : null} />
      </Button>
    </td>
  );
  const [found, all] = [kinds(seen).sort().reverse(), kinds(pairs)];
  const unbroken = found.map((kind) => kind.replaceAll(" ", "\u00a0"));
  return (
    <Frame
      of={props}
      done={outcomes.size > 0 && found.length === all.length && !props.revealed}
      problem={problem}
      opening={{ room: "play", params: { p } }}
      says={outcomes.size ? t.kinds(unbroken, all.length) : ""}
    >
      <PlayableBoard board={board} />
      <table class="learn-grid">
        <thead>
          <tr>
            <th>+</th>
            {games.map((game) => (
              <th key={game} scope="col">
                <code>{game}</code> <OutcomeMark outcome={outcomes.get(game)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((left) => (
            <tr key={left}>
              <th scope="row">
                <code>{left}</code> <OutcomeMark outcome={outcomes.get(left)} />
              </th>
              {games.map((right) => cell(printSum(left, right)))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

function Side({ name, position, outcome }: { name: string; position: string; outcome?: Outcome | null }): VNode {
  const { board } = useBoard(position);
  return (
    <div class="column">
      <p>
        <b>{name}</b> <code>{position}</code> <OutcomeMark outcome={outcome} />
      </p>
      <PlayableBoard board={board} />
    </div>
  );
}

export function Hunt(props: FigureProps): VNode {
  const t = learnText.value;
  const [left = "", right = "", ...probes] = props.figure.args;
  const { outcomes, problem } = useOutcomes([
    left,
    right,
    ...probes.flatMap((h) => [printSum(left, h), printSum(right, h)]),
  ]);
  const [tried, setTried] = useState<string[]>([]);
  const differs = (h: string): boolean => outcomes.get(printSum(left, h)) !== outcomes.get(printSum(right, h));
  const h = props.revealed ? (probes.find(differs) ?? probes.at(-1)) : tried.at(-1);
  const beside = (game: string): string => (h ? printSum(game, h) : game);
  const count = props.revealed ? probes.length : tried.length;
  return (
    <Frame
      of={props}
      done={outcomes.size > 0 && (tried.some(differs) || tried.length === probes.length)}
      problem={problem}
      opening={{ room: "play", params: { p: beside(left) } }}
      says={!h ? t.chooseH : differs(h) ? t.apart : t.alike(count, probes.length)}
      controls={[
        <b key="name">H =</b>,
        <Segmented
          key="choices"
          label="H"
          choices={Object.fromEntries(probes.map((probe) => [probe, tried.includes(probe) ? `✓ ${probe}` : probe]))}
          chosen={h ?? null}
          onChoose={(probe) => setTried([...tried.filter((other) => other !== probe), probe])}
        />,
      ]}
    >
      <div class="learn-pair tiles">
        <Side name={h ? "G + H" : "G"} position={beside(left)} outcome={outcomes.get(beside(left))} />
        <Side name={h ? "G′ + H" : "G′"} position={beside(right)} outcome={outcomes.get(beside(right))} />
      </div>
    </Frame>
  );
}
