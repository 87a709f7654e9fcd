export const TIME_LIMIT_SECONDS = 10;

/** Gives a test of whether the time is up. It starts anew whenever more of the work is `done`. */
export function startTimeLimit(): (done: number) => boolean {
  let [since, doneBefore] = [performance.now(), 0];
  return (done) => {
    if (done > doneBefore) [since, doneBefore] = [performance.now(), done];
    return performance.now() - since > TIME_LIMIT_SECONDS * 1000;
  };
}
