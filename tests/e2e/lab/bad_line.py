"""A slow, jittery, lossy cable between two interfaces, since many kernels lack netem.

usage: bad_line.py INTERFACE INTERFACE RTT_MS JITTER_MS LOSS_PERCENT
"""

import heapq
import itertools
import random
import select
import socket
import sys
import time

ETH_P_ALL = 3
SOL_PACKET, PACKET_VNET_HDR = 263, 15
ETHER_TYPE = slice(22, 24)  # After that header's 10 bytes and two addresses.
ARP = b"\x08\x06"


def plug(interface):
    end = socket.socket(socket.AF_PACKET, socket.SOCK_RAW)
    # A virtual cable leaves checksums unfinished, and this header passes that fact along.
    end.setsockopt(SOL_PACKET, PACKET_VNET_HDR, 1)
    end.bind((interface, ETH_P_ALL))
    return end


near, far = plug(sys.argv[1]), plug(sys.argv[2])
rtt_ms, jitter_ms, loss_percent = map(float, sys.argv[3:])
other_end = {near: far, far: near}
in_flight, order = [], itertools.count()
print('{"event":"ready"}', flush=True)

while True:
    wait = max(0, in_flight[0][0] - time.monotonic()) if in_flight else None
    for end in select.select([near, far], [], [], wait)[0]:
        frame = end.recv(65536)
        # On a real path ARP is between neighbours, and never crosses the bad part.
        if frame[ETHER_TYPE] == ARP:
            delay_ms = 0
        elif random.random() * 100 < loss_percent:
            continue
        else:
            delay_ms = rtt_ms / 2 + random.uniform(-jitter_ms, jitter_ms)
        heapq.heappush(in_flight, (time.monotonic() + delay_ms / 1000, next(order), other_end[end], frame))
    while in_flight and in_flight[0][0] <= time.monotonic():
        _, _, end, frame = heapq.heappop(in_flight)
        end.send(frame)
