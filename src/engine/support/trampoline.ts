/** The body of a recursive function, which yields the argument of each call of itself and is resumed with the result. */
export type Recursion<Argument, Result> = Generator<Argument, Result, Result>;

/** Runs a recursive function on a stack of its own, for graphs that input can make deeper than the call stack. */
export function trampoline<Argument, Result>(
  root: Argument,
  call: (argument: Argument) => Recursion<Argument, Result>,
): Result {
  const stack = [call(root)];
  let step = stack[0].next();
  for (;;) {
    if (step.done) stack.pop();
    else stack.push(call(step.value));
    const top = stack.at(-1);
    if (!top) return step.value as Result;
    step = step.done ? top.next(step.value) : top.next();
  }
}
