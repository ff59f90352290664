// The monkeys' seeds and lengths.

/** A Lehmer generator. */
export function generator(seed) {
  let state = seed + 1e6;
  const draw = () => (state = (state * 48271) % 2147483647);
  const random = () => draw() / 2147483647;
  return { draw, random, any: (options) => options[Math.floor(random() * options.length)] };
}

/** The steps that are asked for, or else the `usual`, cut into runs of at most `most`. */
export function runs(usual, most) {
  const [steps, first] = [Number(process.env.MONKEY_STEPS ?? usual), Number(process.env.MONKEY_SEED ?? 1)];
  const length = Math.ceil(steps / most);
  return Array.from({ length }, (_, index) => ({ steps: Math.ceil(steps / length), seed: first + index }));
}
