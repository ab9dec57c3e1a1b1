/** HTTP over a kept-alive socket. `fetch` costs more than the server does, and would hide it. */
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export interface RawClient {
  /** Gives the whole response, headers included. It must have a length, or be a 204. */
  ask(line: string, headers?: string, body?: string): Promise<string>;
  /** Sends a GET, and gives what comes until the server hangs up. */
  stream(path: string): AsyncGenerator<string>;
}

export async function connectTo(port: number): Promise<RawClient> {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });
  connection.setNoDelay(true);
  const buffer = new Uint8Array(32_768);
  const send = (line: string, headers = "", body = ""): Promise<number> =>
    connection.write(encoder.encode(
      `${line} HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\n${headers}${
        body && `Content-Length: ${body.length}\r\n`
      }\r\n${body}`,
    ));
  return {
    async ask(line, headers, body) {
      await send(line, headers, body);
      for (let length = 0;;) {
        const read = await connection.read(buffer.subarray(length));
        if (!read) throw new Error("The server closed the connection.");
        const text = decoder.decode(buffer.subarray(0, length += read));
        const start = text.indexOf("\r\n\r\n") + 4;
        if (start > 3 && length - start >= Number(/content-length: (\d+)/i.exec(text)?.[1] ?? 0)) {
          return text;
        }
      }
    },
    async *stream(path) {
      await send(`GET ${path}`);
      for (let read; (read = await connection.read(buffer));) {
        yield decoder.decode(buffer.subarray(0, read));
      }
    },
  };
}
