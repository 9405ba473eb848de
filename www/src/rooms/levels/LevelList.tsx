import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { ActionBar, NextLink } from "../../components/ActionBar";
import { Alert } from "../../components/Notice";
import { Picture } from "../../components/Picture";
import { useRun } from "../../components/useRun";
import { Value } from "../../components/Value";
import { splitTerm } from "../../engine/notation";
import type { Level } from "../../state/levels";
import { GROUPS, LEVELS, numberOf } from "../../state/levels";
import { progress, starCount } from "../../state/progress";
import { linkTo } from "../../state/routes";
import { language } from "../../text/language";
import { levelText } from "../../text/levels";
import { Stars } from "./Stars";
import { dropFinishedAttempt } from "./useAttempt";
import "./LevelList.css";

function TablePicture({ position }: { position: string }): VNode {
  const { game, pieces } = splitTerm(position);
  const { cells } = useRun(game, 0n, Number(pieces) + 1);
  return (
    <p class="centred table-picture">
      {cells.map(({ piece, evaluation }) => evaluation && <Value key={piece} value={evaluation} />)}
    </p>
  );
}

/** The first level not yet won after the furthest that is, or failing that, the first with a star to gain. */
function chooseNext(stars: Record<string, number>): Level | undefined {
  const furthest = LEVELS.findLastIndex(({ id }) => stars[id]);
  return LEVELS[furthest + 1] ?? LEVELS.find(({ id }) => !stars[id]) ?? LEVELS.find(({ id }) => stars[id] !== 3);
}

/** `missing` is set when the address names a level that does not exist. */
export function LevelList({ missing }: { missing: boolean }): VNode {
  const t = levelText.value;
  const { stars } = progress.value;
  const next = chooseNext(stars);
  useLayoutEffect(dropFinishedAttempt, []);
  return (
    <div class="level-list">
      <header class="buttons">
        <div>
          <h1>{t.title}</h1>
          <p class="muted">{t.pitch}</p>
        </div>
        <b role="img" aria-label={t.stars(starCount.value)}>
          <span class="stars">
            <i class="earned" />
          </span>{" "}
          {starCount.value}
        </b>
        <ActionBar next={next && <NextLink href={linkTo(`levels/${next.id}`)}>{t.goTo(numberOf(next))}</NextLink>}>
          <a class="button" href={linkTo("levels/today")}>
            {t.today}
          </a>
        </ActionBar>
      </header>
      {missing && <Alert>{t.noSuchLevel}</Alert>}
      {GROUPS.map((group) => (
        <section key={group.id} class="card">
          <Picture position={group.picture} look={group.look}>
            {!!group.table && <TablePicture position={group.picture} />}
          </Picture>
          <div class="group-name">
            <h2>{group[language.value].title}</h2> <span class="muted">{group[language.value].about}</span>
          </div>
          <ol>
            {group.levels.map((level) => {
              const [count, { title }] = [stars[level.id] ?? 0, level[language.value]];
              return (
                <li key={level.id}>
                  <a
                    href={linkTo(`levels/${level.id}`)}
                    class={count ? "finished" : ""}
                    title={title}
                    aria-label={t.named(numberOf(level), title, count)}
                    aria-current={level === next && "step"}
                  >
                    <b>{numberOf(level)}</b>
                    <Stars count={count} />
                  </a>
                </li>
              );
            })}
          </ol>
        </section>
      ))}
    </div>
  );
}
