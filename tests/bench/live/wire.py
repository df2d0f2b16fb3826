"""A player's connection that sends just the requests that it is told to. A real client adds some of its own."""

import re
import socket
import struct
import threading
import zlib
from collections import Counter

from harness import PROGRAMS
from harness.server import PATIENCE

PROTOCOL = PROGRAMS / "pristine/common/networking"
PACKETS = {
    name: int(number)
    for name, number in re.findall(r"(?m)^PACKET_(\w+) = (\d+)", (PROTOCOL / "packets.def").read_text())
}
# A length from this one up is that of a zlib stream of packets, and the highest says that a longer one follows.
ZIPPED, LONG_ZIPPED = 16 * 1024 + 1, 0xFFFF


def string(text):
    return text.encode() + b"\0"


class Connection:
    def __init__(self, port, user):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.type_size, self.received, self.chat, self.last_line = 1, Counter(), [], ""
        self.arrival = threading.Condition()
        threading.Thread(target=self.listen, daemon=True).start()
        capabilities = re.search(r'NETWORK_CAPSTRING="(.*)"', (PROGRAMS / "pristine/fc_version").read_text())[1]
        login = string(user) + string(capabilities) + string("") + struct.pack(">3I", 3, 2, 0)
        self.request("SERVER_JOIN_REQ", login)

    def listen(self):
        with self.socket.makefile("rb") as stream:
            while head := stream.read(2):
                length = int.from_bytes(head, "big")
                if length < ZIPPED:
                    packets = head + stream.read(length - 2)
                elif length < LONG_ZIPPED:
                    packets = zlib.decompress(stream.read(length - ZIPPED - 2))
                else:
                    packets = zlib.decompress(stream.read(int.from_bytes(stream.read(4), "big") - 6))
                with self.arrival:
                    self.take_in(packets)
                    self.arrival.notify()

    def take_in(self, packets):
        start = 0
        while start < len(packets):
            body, end = start + 2 + self.type_size, start + int.from_bytes(packets[start : start + 2], "big")
            kind = int.from_bytes(packets[start + 2 : body], "big")
            self.received[kind] += 1
            if kind == PACKETS["SERVER_JOIN_REPLY"]:
                self.type_size = 2
            elif kind == PACKETS["CHAT_MSG"]:
                # A line that is the same as the last is not sent again.
                if packets[body] & 1:
                    self.last_line = packets[body + 1 : end].partition(b"\0")[0].decode(errors="replace")
                self.chat.append(self.last_line)
            start = end

    def request(self, name, body=b"", until="PROCESSING_FINISHED"):
        """Return the chat lines that come before the packet `until`. Most bodies start with a mask of their fields."""
        packet = PACKETS[name].to_bytes(self.type_size, "big") + body
        with self.arrival:
            self.chat, before = [], self.received[PACKETS[until]]
            self.socket.sendall((2 + len(packet)).to_bytes(2, "big") + packet)
            assert self.arrival.wait_for(lambda: self.received[PACKETS[until]] > before, PATIENCE), name
            return "\n".join(self.chat)

    def heartbeat(self):
        self.request("CLIENT_HEARTBEAT")

    def say(self, text):
        return self.request("CHAT_MSG_REQ", b"\x01" + string(text))

    def act(self, unit, target, action):
        return self.request(
            "UNIT_DO_ACTION", b"\x1f" + struct.pack(">Iih", unit, target, -1) + string("") + bytes([action])
        )

    def sell(self, city, building):
        return self.request("CITY_SELL", b"\x03" + struct.pack(">IB", city, building))

    def finish_phase(self, turn, until="PROCESSING_FINISHED"):
        self.request("PLAYER_PHASE_DONE", b"\x01" + struct.pack(">h", turn), until)

    def end_turn(self, turn):
        self.finish_phase(turn, until="BEGIN_TURN")
