// The figures that put positions side by side and show only who wins.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Segmented } from "../../../components/controls";
import { printSum } from "../../../engine/notation";
import type { Problem } from "../../../engine/problem";
import { problemOf } from "../../../engine/problem";
import { askInView } from "../../../engine/useAsk";
import { learnText } from "../../../text/learn";
import { BoardView, useBoard } from "./BoardView";
import { type FigureProps, Frame, Outcome } from "./Frame";

/** Whether the player to move wins each of some positions. */
function useOutcomes(positions: string[]): { wins: ReadonlyMap<string, boolean>; problem: Problem | null } {
  const [state, setState] = useState({ wins: new Map<string, boolean>(), problem: null as Problem | null });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    Promise.all(
      positions.map(async (text) => [text, (await askInView("analyze", { text }, signal)).win] as const),
    ).then(
      (pairs) => setState({ wins: new Map(pairs), problem: null }),
      (error) => signal.aborted || setState({ wins: new Map(), problem: problemOf(error) }),
    );
    return () => controller.abort();
  }, [positions.join("|")]);
  return state;
}

export function Sums(props: FigureProps): VNode {
  const t = learnText.value;
  const games = props.figure.args;
  const pairs = games.flatMap((left) => games.map((right) => ({ left, right, p: printSum(left, right) })));
  const { wins, problem } = useOutcomes([...games, ...pairs.map(({ p }) => p)]);
  const [tried, setTried] = useState<string[]>([]);
  const p = tried.at(-1) ?? pairs[0]?.p ?? "";
  const board = useBoard(p).last?.answer;
  const letter = (position: string): string => (wins.get(position) ? "N" : "P");
  const kinds = (some: typeof pairs): string[] => [
    ...new Set(
      some.map(({ left, right, p }) => `${[letter(left), letter(right)].sort().reverse().join(" + ")} → ${letter(p)}`),
    ),
  ];
  const seen = pairs.filter(({ p }) => props.revealed || tried.includes(p));
  const [found, all] = [kinds(seen).sort().reverse(), kinds(pairs)];
  return (
    <Frame
      of={props}
      done={wins.size > 0 && found.length === all.length && !props.revealed}
      problem={problem}
      opening={{ room: "play", params: { p } }}
      says={
        wins.size
          ? t.kinds(
              found.map((kind) => kind.replaceAll(" ", "\u00a0")),
              all.length,
            )
          : ""
      }
    >
      <BoardView board={board} values={false} />
      <table class="learn-grid">
        <thead>
          <tr>
            <th>+</th>
            {games.map((game) => (
              <th key={game} scope="col">
                <code>{game}</code> <Outcome win={wins.get(game)} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {games.map((left) => (
            <tr key={left}>
              <th scope="row">
                <code>{left}</code> <Outcome win={wins.get(left)} />
              </th>
              {games.map((right) => (
                <td key={right}>
                  <button
                    type="button"
                    aria-pressed={tried.at(-1) === printSum(left, right)}
                    onClick={() => setTried([...tried, printSum(left, right)])}
                  >
                    <span class="unseen">{printSum(left, right)}</span>
                    <Outcome
                      win={
                        seen.some(({ p }) => p === printSum(left, right)) ? wins.get(printSum(left, right)) : undefined
                      }
                    />
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

function Side({ name, position, win }: { name: string; position: string; win: boolean | undefined }): VNode {
  const board = useBoard(position).last?.answer;
  return (
    <div>
      <p>
        <b>{name}</b> <code>{position}</code> <Outcome win={win} />
      </p>
      <BoardView board={board} values={false} />
    </div>
  );
}

export function Hunt(props: FigureProps): VNode {
  const t = learnText.value;
  const [left = "", right = "", ...probes] = props.figure.args;
  const { wins, problem } = useOutcomes([
    left,
    right,
    ...probes.flatMap((h) => [printSum(left, h), printSum(right, h)]),
  ]);
  const [tried, setTried] = useState<string[]>([]);
  const differs = (h: string): boolean => wins.get(printSum(left, h)) !== wins.get(printSum(right, h));
  const h = props.revealed ? (probes.find(differs) ?? probes.at(-1)) : tried.at(-1);
  const beside = (game: string): string => (h ? printSum(game, h) : game);
  const count = props.revealed ? probes.length : tried.length;
  return (
    <Frame
      of={props}
      done={wins.size > 0 && (tried.some(differs) || tried.length === probes.length)}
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
      <div class="learn-pair">
        <Side name={h ? "G + H" : "G"} position={beside(left)} win={wins.get(beside(left))} />
        <Side name={h ? "G′ + H" : "G′"} position={beside(right)} win={wins.get(beside(right))} />
      </div>
    </Frame>
  );
}
