import asyncio

from kamchatka.web.outbox import MOST_UNSENT_BYTES, Outbox


class Reader:
    """Stands for a socket whose buffers, which hold megabytes, are full or not."""

    def __init__(self, is_stalled):
        self.is_stalled, self.count = is_stalled, 0

    async def send_text(self, text):
        if self.is_stalled:
            await asyncio.Event().wait()
        self.count += 1


def test_a_reader_that_has_stopped_is_cut_off_and_delays_nobody():
    async def run():
        readers = Reader(is_stalled=True), Reader(is_stalled=False)
        boxes = [Outbox(reader) for reader in readers]
        writers = [asyncio.create_task(box.write()) for box in boxes]
        for _ in range(20):
            for box in boxes:
                box.put({"text": "x" * (MOST_UNSENT_BYTES // 10)})
            await asyncio.sleep(0)
        assert [box.overflowed.is_set() for box in boxes] == [True, False]
        assert readers[1].count == 20
        assert not writers[1].done()

    asyncio.run(run())
