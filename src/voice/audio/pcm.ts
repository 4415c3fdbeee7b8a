// Every sample of every call passes through here, and a typed array's own `map` is several times slower than a loop.
export const FULL_SCALE = 32_768;

/** Mono 16-bit little-endian bytes, from samples between -1 and 1. */
export function toBytes(samples: Float32Array): Uint8Array {
  const view = new DataView(new ArrayBuffer(samples.length * 2));
  for (let index = 0; index < samples.length; index++) {
    const whole = Math.floor((samples[index] as number) * FULL_SCALE + 0.5);
    view.setInt16(index * 2, Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, whole)), true);
  }
  return new Uint8Array(view.buffer);
}

/** The reverse of `toBytes`. An odd last byte is left out. */
export function toSamples(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const samples = new Float32Array(bytes.length >> 1);
  for (let index = 0; index < samples.length; index++)
    samples[index] = view.getInt16(index * 2, true) / FULL_SCALE;
  return samples;
}

export function joinSamples(pieces: readonly Float32Array[]): Float32Array {
  const joined = new Float32Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    joined.set(piece, offset);
    offset += piece.length;
  }
  return joined;
}

export function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let index = 0; index < samples.length; index++)
    peak = Math.max(peak, Math.abs(samples[index] as number));
  return peak;
}

export function rootMeanSquare(samples: Float32Array): number {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / Math.max(1, samples.length));
}

export function amplify(samples: Float32Array, gain: number): Float32Array {
  const amplified = new Float32Array(samples.length);
  for (let index = 0; index < samples.length; index++) amplified[index] = (samples[index] as number) * gain;
  return amplified;
}
