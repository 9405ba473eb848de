// JSON for a link: deflated, in the characters that need no escapes.
import { base64urlnopad } from "@scure/base";

export const MOST_BYTES = 32 * 2 ** 20;

export async function pack(data: object): Promise<string> {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream("deflate"));
  return base64urlnopad.encode(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** The JSON's text. A short link can inflate to gigabytes, so reading stops just past the limit. */
export async function unpack(text: string): Promise<string> {
  const reader = new Blob([new Uint8Array(base64urlnopad.decode(text))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let json = "";
  for (let chunk = await reader.read(); !chunk.done && json.length <= MOST_BYTES; chunk = await reader.read())
    json += chunk.value;
  return json;
}
