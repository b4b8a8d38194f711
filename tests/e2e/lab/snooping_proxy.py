"""Stands in front of a broker on this machine, and reports every header and websocket message that passes.

usage: snooping_proxy.py PORT BROKER_PORT honest|lying|refusing|silent

A lying one also garbles a copy of each message that the broker passes on, and keeps replaying all
of them to everyone. A refusing one answers 429, and a silent one nothing.
"""

import asyncio
import base64
import json
import sys

TEXT, BINARY = 1, 2
MQTT_PUBLISH = 0x30
port, broker_port, manner = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3]
clients, carried = set(), []


def report(event, **fields):
    print(json.dumps({"event": event, **fields}), flush=True)


async def read_frame(stream):
    """The frame as it came, its opcode, and its payload unmasked."""
    raw = await stream.readexactly(2)
    length = raw[1] & 0x7F
    if length > 125:
        raw += await stream.readexactly(2 if length == 126 else 8)
        length = int.from_bytes(raw[2:], "big")
    mask = await stream.readexactly(4) if raw[1] & 0x80 else b""
    body = await stream.readexactly(length)
    payload = bytes(byte ^ mask[at % 4] for at, byte in enumerate(body)) if mask else body
    return raw + mask + body, raw[0] & 0x0F, payload


def frame(opcode, payload):
    length = bytes([len(payload)]) if len(payload) < 126 else b"\x7e" + len(payload).to_bytes(2, "big")
    return bytes([0x80 | opcode]) + length + payload


def flipped(data):
    return data[:-20] + bytes([data[-20] ^ 1]) + data[-19:]


def garbled(opcode, payload):
    """A copy with one bit of the carried message flipped, if it carries one."""
    if opcode == BINARY and payload[0] == MQTT_PUBLISH:
        return flipped(payload)
    if opcode == TEXT and "offer" in (message := json.loads(payload)):
        message["offer"]["sdp"] = base64.b64encode(flipped(base64.b64decode(message["offer"]["sdp"]))).decode()
        return json.dumps(message).encode()


async def relay(source, sink, to):
    try:
        head = await source.readuntil(b"\r\n\r\n")
        report("head", text=head.decode())
        sink.write(head)
        while True:
            raw, opcode, payload = await read_frame(source)
            report("message", to=to, base64=base64.b64encode(payload).decode())
            if manner == "lying" and to == "client":
                clients.add(sink)
                if copy := garbled(opcode, payload):
                    sink.write(frame(opcode, copy))
                    carried.append(raw)
            sink.write(raw)
    except (asyncio.IncompleteReadError, ConnectionError):
        clients.discard(sink)
        sink.close()


async def serve(from_client, to_client):
    report("connection", ipv6=":" in to_client.get_extra_info("peername")[0])
    if manner == "refusing":
        await from_client.readuntil(b"\r\n\r\n")
        to_client.write(b"HTTP/1.1 429 Too Many Requests\r\nContent-Length: 0\r\n\r\n")
    elif manner == "silent":
        await from_client.read()
    else:
        from_broker, to_broker = await asyncio.open_connection("127.0.0.1", broker_port)
        await asyncio.gather(relay(from_client, to_broker, "broker"), relay(from_broker, to_client, "client"))
    to_client.close()


async def main():
    await asyncio.start_server(serve, None, port)
    while True:
        await asyncio.sleep(0.3)
        for client in clients:
            client.writelines(carried)
        if clients and carried:
            report("replayed")


asyncio.run(main())
