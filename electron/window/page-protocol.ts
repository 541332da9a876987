import { extname, join } from 'node:path';
import { protocol, type ProtocolResponse } from 'electron';
import { readWholeFileSync } from '../storage/files/operations';
import { isOwnAddress, PAGE_SCHEME } from './page-address';

// React sets styles through the CSS object model, so not even inline styles need allowing.
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // The AAC encoder for videos is WebAssembly, in a worker that it makes from a blob.
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** Makes the page a secure context, which WebCodecs and gamepads need. Call it before `ready`. */
export function declarePageProtocol(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: PAGE_SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

/** Serves the built page from its folder, and nothing from anywhere else. */
export function servePageFiles(folder: string): void {
  // Its successor, `protocol.handle`, first loads Node's whole fetch library, which slows the launch.
  protocol.registerBufferProtocol(PAGE_SCHEME, ({ url }, respond) =>
    respond(responseTo(url, folder)),
  );
}

function responseTo(url: string, folder: string): ProtocolResponse {
  // The parser has resolved every `..`, and escapes stay as they are: no path can climb out.
  const { pathname } = new URL(url);
  const data = isOwnAddress(url) && readIfPresent(join(folder, pathname));
  if (!data) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data,
    mimeType: CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream',
    charset: 'utf-8',
    headers: {
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
    },
  };
}

// Blocking for one of the page's files takes less time than the trips to Node's pool would.
function readIfPresent(path: string): Buffer | null {
  try {
    return readWholeFileSync(path);
  } catch {
    return null;
  }
}
