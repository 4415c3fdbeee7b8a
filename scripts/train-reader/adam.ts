import type { Matrix } from "../../src/moves/network/matrix.ts";

const MOMENTUM = 0.9;
const SQUARE_MOMENTUM = 0.99;
const DECAY = 0.05;

/** The AdamW optimiser. The function that it returns changes `weights` in place. */
export function adam<Name extends string>(
  weights: Record<Name, Matrix>,
  paceOf: (name: Name) => number = () => 1,
): (slopeOf: (name: Name) => Float32Array, rate: number) => void {
  const layers = Object.entries<Matrix>(weights).map(([name, { values }]) => ({
    name: name as Name,
    values,
    means: new Float32Array(values.length),
    squares: new Float32Array(values.length),
  }));
  let steps = 0;
  return (slopeOf, rate) => {
    steps++;
    const correction = Math.sqrt(1 - SQUARE_MOMENTUM ** steps) / (1 - MOMENTUM ** steps);
    for (const { name, values, means, squares } of layers) {
      const slope = slopeOf(name);
      const step = rate * paceOf(name) * correction;
      const kept = name.endsWith("Bias") ? 1 : 1 - rate * DECAY;
      for (let i = 0; i < values.length; i++) {
        const value = slope[i] as number;
        const mean = MOMENTUM * (means[i] as number) + (1 - MOMENTUM) * value;
        const square = SQUARE_MOMENTUM * (squares[i] as number) + (1 - SQUARE_MOMENTUM) * value * value;
        means[i] = mean;
        squares[i] = square;
        values[i] = kept * (values[i] as number) - (step * mean) / (Math.sqrt(square) + 1e-3);
      }
    }
  };
}
