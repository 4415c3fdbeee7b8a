import { type Matrix, row, zeros } from "./matrix.ts";

/** A matrix as JSON holds it: small integers in base 64, and a scale for each row. */
export interface PackedMatrix {
  columns: number;
  /** 4 or 8. */
  bits: number;
  scales: number[];
  data: string;
}

export function pack(matrix: Matrix, bits: 4 | 8): PackedMatrix {
  const middle = 2 ** (bits - 1);
  const bytes = new Uint8Array((matrix.values.length * bits) / 8);
  const scales = Array.from({ length: matrix.rows }, (_, index) => {
    const values = row(matrix, index);
    const scale = Number((Math.max(...values.map(Math.abs), 1e-9) / (middle - 0.5)).toPrecision(3));
    values.forEach((value, column) => {
      const level = Math.min(2 * middle - 1, Math.max(0, Math.floor(value / scale + middle)));
      const bit = (index * matrix.columns + column) * bits;
      bytes[bit >> 3] = (bytes[bit >> 3] as number) | (level << (bit & 7));
    });
    return scale;
  });
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { columns: matrix.columns, bits, scales, data };
}

/** Adds a multiple of one row to a vector, so that a large table can stay packed. */
export function rowAdder({
  columns,
  bits,
  scales,
  data,
}: PackedMatrix): (target: Float32Array, index: number, share: number) => void {
  const bytes = atob(data);
  const mask = 2 ** bits - 1;
  return (target, index, share) => {
    const scale = scales[index] as number;
    for (let column = 0, bit = index * columns * bits; column < columns; column++, bit += bits) {
      const level = (bytes.charCodeAt(bit >> 3) >> (bit & 7)) & mask;
      target[column] = (target[column] as number) + share * Math.fround((level - mask / 2) * scale);
    }
  };
}

export function unpack(packed: PackedMatrix): Matrix {
  const matrix = zeros(packed.scales.length, packed.columns);
  const addRow = rowAdder(packed);
  for (let index = 0; index < matrix.rows; index++) addRow(row(matrix, index), index, 1);
  return matrix;
}
