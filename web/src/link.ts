// A piece of work as the fragment of an address, which no server is sent.

import { Refusal } from "./engine.ts";
import { parsed, serialised, type Work } from "./work.ts";

const PREFIX = "#work=";
/** A short link can unpack to a thousand times its size. */
const MOST_BYTES = 16 << 20;

export const isLink = (fragment: string): boolean => fragment.startsWith(PREFIX);

export async function fragmentOf(work: Work): Promise<string> {
  const stream = new Blob([serialised(work)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function bounded(): TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>> {
  let size = 0;
  return new TransformStream({
    transform(chunk, output): void {
      size += chunk.length;
      if (size > MOST_BYTES) output.terminate();
      else output.enqueue(chunk);
    },
  });
}

export async function workOf(fragment: string): Promise<Work> {
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    // Through a `Response`, Firefox would also report a damaged stream as an error of the page.
    const chunks: BlobPart[] = [];
    await stream.pipeThrough(bounded()).pipeTo(new WritableStream({ write: (chunk) => void chunks.push(chunk) }));
    return parsed(await new Blob(chunks).text());
  } catch (error) {
    const cause = error instanceof Refusal ? error.message : "it is cut short or damaged, or holds more than 16 MiB";
    throw new Refusal(`This link cannot be opened: ${cause}.`);
  }
}
