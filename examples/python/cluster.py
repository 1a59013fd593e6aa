"""A matchup table on a Dask cluster. Client("tcp://your-scheduler:8786") would use other machines in the same way."""

from distributed import Client, LocalCluster

import thickclub

if __name__ == "__main__":
    teams = [thickclub.Team.competitive(seed) for seed in range(4)]
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        table = thickclub.matchups(teams, battles=5000, players="greedy", executor=client.get_executor())
    for team, row in zip(teams, table, strict=True):
        print(*(f"{tally['scores'][0]['value']:6.1%}" for tally in row), "", *(member.species for member in team))
