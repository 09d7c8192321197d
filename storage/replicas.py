"""How many processes work on this database."""

from sayso.storage.transaction import Tx


def count_replicas(tx: Tx) -> int:
    """For PostgreSQL. One that died in the last minute still counts, as its socket may for Slack."""
    sql = "SELECT count(*) FROM procrastinate_workers WHERE last_heartbeat > now() - interval '1 minute'"
    [(count,)] = tx.connection.execute(sql)
    return int(count)
