"""Runs a Nostr relay on the loopback address until it is stopped."""

import argparse
import asyncio

import nostr_sdk


async def serve(port: int, folder: str, events_a_minute: int) -> None:
    # The library's callbacks need the loop, or the relay never answers.
    nostr_sdk.uniffi_set_event_loop(asyncio.get_running_loop())
    limit = nostr_sdk.RateLimit(max_reqs=100, notes_per_minute=events_a_minute)
    database = await nostr_sdk.NostrLmdb.open(folder)
    builder = nostr_sdk.LocalRelayBuilder().addr("127.0.0.1").port(port)
    relay = builder.database(database).rate_limit(limit).build()
    await relay.run()
    print(f"Listening on ws://127.0.0.1:{port}", flush=True)
    await asyncio.Future()


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int, default=7447)
parser.add_argument("--folder", default="target/relay", help="where events are kept")
parser.add_argument("--events-a-minute", type=int, default=6000)
options = parser.parse_args()
asyncio.run(serve(options.port, options.folder, options.events_a_minute))
