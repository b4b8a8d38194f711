// Requests, websockets and WebRTC, in the polled form that src/net/browser/ asks for.

import { forgetLocks } from "./locks.js";

const OPEN_TIMEOUT_MS = 5000;
const MAX_UNREAD_MESSAGES = 1024;

let hasServer = false;
let settings;

/** Learns whether our server or a static host serves the page, and that site's settings. */
export async function loadSite() {
  // With no time limit, since they queue behind the download. To give up would mean public brokers.
  const ask = (name) => fetch(name, { cache: "no-cache" });
  const [health, file] = await Promise.allSettled([
    ask("health").then((response) => response.json()),
    ask("settings.toml").then((response) => (response.ok ? response.arrayBuffer() : undefined)),
  ]);
  hasServer = ROOM_PATH.test(location.pathname) || health.value?.status === "ok";
  settings = file.value && new Uint8Array(file.value);
}

export const siteAddress = () => document.baseURI;
export const siteHasServer = () => hasServer;
export const siteSettings = () => settings;

/** The code that the page's address leads to, as `#CODE` or `/r/CODE`. */
export function linkedCode() {
  const code = location.pathname.match(ROOM_PATH)?.[1] ?? location.hash.slice(1);
  // Unlike decodeURIComponent, this takes a link that was cut in the middle of an escape.
  return new URLSearchParams(`code=${code}`).get("code") || undefined;
}

// A second link that differs only after the # would otherwise load nothing.
addEventListener("hashchange", () => {
  forgetLocks();
  location.reload();
});

export class Fetch {
  done = false;

  constructor(method, url, authorization, body, timeoutMs, limitBytes) {
    const headers = {};
    if (authorization) headers.authorization = authorization;
    if (body) headers["content-type"] = "application/json";
    const request = {
      method,
      headers,
      body: body || undefined,
      cache: "no-store",
      // A redirect could carry a password or a token to a place that the player never chose.
      redirect: "error",
      keepalive: method !== "GET",
      signal: AbortSignal.timeout(timeoutMs),
    };
    fetch(url, request)
      .then(async (response) => {
        this.status = response.status;
        this.body = await readBody(response, (bytes) => {
          if (bytes > limitBytes) throw new RangeError("its answer is too long");
        });
      })
      .catch((error) => (this.failure = inWords(error, url)))
      .finally(() => (this.done = true));
  }
}

/** A response's bytes. `onProgress` is told how many have come so far. */
export async function readBody(response, onProgress) {
  const reader = response.body?.getReader();
  const chunks = [];
  for (let bytes = 0, next; reader && !(next = await reader.read()).done; ) {
    chunks.push(next.value);
    onProgress((bytes += next.value.length));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function inWords(error, url) {
  if (new URL(url).origin !== location.origin) return "a page can use only its own server";
  return error.name === "TimeoutError" ? "no answer in time" : error.message;
}

export class Socket {
  #socket;
  #unread = [];

  constructor(url, subprotocol, limit) {
    try {
      this.#socket = new WebSocket(url, subprotocol ?? []);
    } catch (error) {
      // As for ws:// from a page that came over HTTPS.
      this.failure = error.message;
      return;
    }
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onclose = () => this.#fail("it closed the connection");
    this.#socket.onmessage = ({ data }) => {
      if ((data.length ?? data.byteLength) > limit || this.#unread.length >= MAX_UNREAD_MESSAGES) {
        this.#fail("it sent too much");
      } else {
        this.#unread.push(typeof data === "string" ? data : new Uint8Array(data));
      }
    };
    setTimeout(() => this.isOpen || this.#fail("no answer in time"), OPEN_TIMEOUT_MS);
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  send(data) {
    if (this.isOpen) this.#socket.send(data);
  }

  receiveText() {
    if (typeof this.#unread[0] === "string") return this.#unread.shift();
  }

  receiveBytes() {
    if (typeof this.#unread[0] !== "string") return this.#unread.shift();
  }

  close() {
    this.#socket?.close();
  }

  #fail(why) {
    this.failure ??= why;
    this.close();
  }
}

const unowned = [];

/** The WebRTC connections that one task has made. */
export class Connections {
  #owned = [];

  adoptNew() {
    this.#owned.push(...unowned.splice(0));
  }

  close() {
    for (const connection of this.#owned) connection.close();
  }
}

/** Replaces the connection that matchbox makes with one that behaves as its desktop twin does. */
export function adaptWebRtc() {
  window.RTCPeerConnection = class extends RTCPeerConnection {
    #candidates = [];
    #listener;

    constructor(configuration) {
      super(configuration);
      unowned.push(this);
      this.addEventListener("icecandidate", (event) => {
        this.#candidates.push(event);
        this.#deliver();
      });
    }

    // matchbox would wait for every candidate, which one silent STUN server drags out for most of
    // a minute, and send them inside the description, from which a peer takes none. So it is
    // told not to wait, and they are kept until it listens for them.
    get iceGatheringState() {
      return "complete";
    }

    set onicecandidate(listener) {
      this.#listener = listener;
      queueMicrotask(() => this.#deliver());
    }

    #deliver() {
      while (this.#listener && this.#candidates.length) this.#listener(this.#candidates.shift());
    }

    // matchbox panics if a peer's candidate is refused.
    addIceCandidate(candidate) {
      return super.addIceCandidate(candidate).catch(console.warn);
    }

    close() {
      this.#listener = undefined;
      super.close();
    }
  };
}
