// What the tests of mishaps are staged with.

/** Lists the page's workers in `workers`. While `held` is a list, messages to them wait in it. Runs in the page. */
export function spyOnWorkers(locks = true) {
  Object.assign(window, { workers: [], held: null });
  window.Worker = class extends Worker {
    constructor(source) {
      super(source);
      workers.push(this);
      this.addEventListener("message", (event) => {
        this.locked ||= event.data.kind === "locked";
        if (!locks && event.data.kind === "locked") event.stopImmediatePropagation();
      });
    }
    postMessage(message) {
      if (held) held.push(() => super.postMessage(message));
      else super.postMessage(message);
    }
  };
}

/** The graph 1 → 2 → …, as a contest gives it. */
export const chain = (vertices: number) =>
  `${vertices} ${vertices - 1}\n${Array.from({ length: vertices - 1 }, (_, index) => `${index + 1} ${index + 2}\n`).join("")}`;

export const PROGRESS =
  '{"format":"mexlab-progress","version":1,"chapters":{"mex":true},"practice":{"sum":{"tried":12,"right":9}}}';
