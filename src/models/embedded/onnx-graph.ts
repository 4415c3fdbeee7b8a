import onnxProto, { type onnx } from "onnx-proto";

const { AttributeProto, ModelProto, TensorProto } = onnxProto.onnx;
const { DataType } = TensorProto;
const VENDOR = "com.microsoft";
const VENDOR_OPERATORS = new Set([
  "DynamicQuantizeMatMul",
  "MatMulNBits",
  "MultiHeadAttention",
  "BiasGelu",
  "Gelu",
]);

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;
type Attributes = Record<string, number | number[] | string>;

/** Builds an ONNX model a node at a time. A value is known by the name that each method returns. */
export class OnnxGraph {
  private readonly nodes: onnx.INodeProto[] = [];
  private readonly constants: onnx.ITensorProto[] = [];
  private readonly inputs: onnx.IValueInfoProto[] = [];
  private readonly outputs: onnx.IValueInfoProto[] = [];

  input(name: string, type: "FLOAT" | "INT32" = "FLOAT"): string {
    this.inputs.push({ name, type: { tensorType: { elemType: DataType[type] } } });
    return name;
  }

  output(name: string, value: string): void {
    this.nodes.push({ opType: "Identity", input: [value], output: [name] });
    this.outputs.push({ name, type: { tensorType: { elemType: DataType.FLOAT } } });
  }

  constant(data: Values, dims: number[] = [data.length]): string {
    const name = `constant${this.constants.length}`;
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.constants.push({ name, dims, dataType: typeOf(data), rawData });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, BigInt));
  }

  /** An empty name skips an optional input. */
  node(opType: string, input: string[], attributes: Attributes = {}): string {
    const name = `${opType}${this.nodes.length}`;
    const attribute = Object.entries(attributes).map(([key, value]) => attributeOf(key, value));
    const domain = VENDOR_OPERATORS.has(opType) ? VENDOR : "";
    this.nodes.push({ opType, name, domain, input, output: [name], attribute });
    return name;
  }

  encode(): Uint8Array {
    return ModelProto.encode({
      irVersion: 8,
      opsetImport: [{ version: 17 }, { domain: VENDOR, version: 1 }],
      graph: {
        name: "graph",
        node: this.nodes,
        initializer: this.constants,
        input: this.inputs,
        output: this.outputs,
      },
    }).finish();
  }
}

/** Numbers have to be whole. */
function attributeOf(name: string, value: Attributes[string]): onnx.IAttributeProto {
  const { INT, INTS, STRING } = AttributeProto.AttributeType;
  if (typeof value === "string") return { name, type: STRING, s: new TextEncoder().encode(value) };
  return Array.isArray(value) ? { name, type: INTS, ints: value } : { name, type: INT, i: value };
}

function typeOf(data: Values): onnx.TensorProto.DataType {
  if (data instanceof Float32Array) return DataType.FLOAT;
  if (data instanceof Int8Array) return DataType.INT8;
  return data instanceof Uint8Array ? DataType.UINT8 : DataType.INT64;
}
