"""A slow, jittery, lossy cable between two new TAP devices, since netem is missing from many kernels.

usage: bad_line.py DEVICE DEVICE RTT_MS JITTER_MS LOSS_PERCENT
"""

import fcntl
import heapq
import itertools
import os
import random
import select
import struct
import sys
import time

TUNSETIFF = 0x400454CA
TAP_WITHOUT_PACKET_INFO = 0x1002
ARP = b"\x08\x06"


def tap(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name.encode(), TAP_WITHOUT_PACKET_INFO))
    return device


near, far = tap(sys.argv[1]), tap(sys.argv[2])
rtt_ms, jitter_ms, loss_percent = map(float, sys.argv[3:])
other_end = {near: far, far: near}
in_flight, order = [], itertools.count()
print('{"event":"ready"}', flush=True)

while True:
    wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else None
    for end in select.select([near, far], [], [], wait)[0]:
        frame = os.read(end, 65536)
        # On a real path ARP is between neighbours, and never crosses the bad part.
        if frame[12:14] == ARP:
            delay_ms = 0
        elif random.random() * 100 < loss_percent:
            continue
        else:
            delay_ms = rtt_ms / 2 + random.uniform(-jitter_ms, jitter_ms)
        heapq.heappush(in_flight, (time.monotonic() + delay_ms / 1000, next(order), other_end[end], frame))
    while in_flight and in_flight[0][0] <= time.monotonic():
        _, _, end, frame = heapq.heappop(in_flight)
        try:
            os.write(end, frame)
        except OSError:
            pass  # That end isn't up yet.
