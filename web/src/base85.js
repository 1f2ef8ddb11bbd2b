// Four bytes as five letters, which is 6% shorter than base64. The letters are the printable ASCII
// from "(" on, without "<": so the text can stand inside a script element.

const BASE = 85;
const FIRST = "(".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

/**
 * The bytes as text. A last group of fewer than four bytes takes one letter more than its bytes.
 * @type {(bytes: Uint8Array) => string}
 */
export function encode(bytes) {
  const groups = Math.ceil(bytes.length / 4);
  const padded = new Uint8Array(groups * 4);
  padded.set(bytes);
  const numbers = new DataView(padded.buffer);
  const letters = new Uint8Array(groups * 5);
  for (let group = 0; group < groups; group++) {
    let number = numbers.getUint32(group * 4);
    for (let place = 4; place >= 0; place--) {
      const code = FIRST + (number % BASE);
      letters[group * 5 + place] = code < LEFT_OUT ? code : code + 1;
      number = Math.floor(number / BASE);
    }
  }
  return new TextDecoder().decode(letters.subarray(0, bytes.length + groups));
}

/** @type {(text: string) => Uint8Array<ArrayBuffer>} */
export function decode(text) {
  const groups = Math.ceil(text.length / 5);
  // The greatest digit makes up for what a short last group has lost.
  const letters = new Uint8Array(groups * 5).fill(FIRST + BASE);
  new TextEncoder().encodeInto(text, letters);
  const digits = Uint8Array.from({ length: 128 }, (_, code) =>
    code < LEFT_OUT ? code - FIRST : code - FIRST - 1,
  );
  const numbers = new DataView(new ArrayBuffer(groups * 4));
  for (let group = 0; group < groups; group++) {
    let number = 0;
    for (let place = group * 5; place < group * 5 + 5; place++) {
      // Arithmetic in 32 bits is the quickest, and the bytes need no more.
      number = (Math.imul(number, BASE) + digits[letters[place]]) | 0;
    }
    numbers.setInt32(group * 4, number);
  }
  return new Uint8Array(numbers.buffer, 0, text.length - groups);
}
