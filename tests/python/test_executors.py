import math
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest
from distributed import Client, LocalCluster

import thickclub
from thickclub.env import self_play

TEAMS = [thickclub.Team.competitive(seed) for seed in range(4)]
TRAINER = "poke-cup-great-r1/chen"


def matchups(**options):
    return thickclub.matchups(TEAMS, battles=6000, players=("greedy", "random"), seed=5, **options)


def steering(**options):
    return thickclub.steer(TRAINER, want="Haunter, Jynx", keep="Abra, Onix", top=100, seconds=math.inf, **options)


def planning(**options):
    return thickclub.plan("violet-gym-r1", battles=60_000, **options)


def policy(observations, masks, rng):
    return (masks * (1 + rng.random(masks.shape))).argmax(1)


def rollouts(**options):
    return [
        [array.tobytes() for array in each] for each in self_play(policy, shards=40, battles=8, steps=50, **options)
    ]


def die_once(marker, work, task):
    if not marker.exists():
        marker.write_text(str(os.getpid()))
        os.kill(os.getpid(), signal.SIGKILL)
    return work(task)


class Watched:
    """Counts an executor's tasks. The worker that first takes the task with the fatal number is killed."""

    def __init__(self, executor, fatal=None, marker=None):
        self.executor, self.fatal, self.marker, self.count = executor, fatal, marker, 0

    def submit(self, work, task):
        self.count += 1
        if self.count == self.fatal:
            return self.executor.submit(die_once, self.marker, work, task)
        return self.executor.submit(work, task)


@pytest.fixture(scope="module")
def client():
    cluster = LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None)
    with cluster, Client(cluster) as client:
        yield client


@pytest.mark.parametrize("job", [matchups, steering, planning, rollouts])
def test_dask_gives_the_results_of_one_process_even_if_a_worker_dies_half_way(client, job, tmp_path):
    expected = job()
    client.wait_for_workers(2)
    workers = set(client.run(os.getpid).values()) - {os.getpid()}
    assert len(workers) == 2
    healthy = Watched(client.get_executor())
    assert job(executor=healthy) == expected
    assert healthy.count >= 4

    marker = tmp_path / "killed"
    assert job(executor=Watched(client.get_executor(), healthy.count // 2, marker)) == expected
    assert int(marker.read_text()) in workers


@pytest.mark.parametrize("job", [matchups, steering, planning, rollouts])
def test_the_standard_executors_give_them_too(job):
    expected = job()
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert job(executor=threads) == expected
        assert job(executor=processes) == expected


def test_a_huge_job_that_is_abandoned_soon_frees_its_executor():
    with ThreadPoolExecutor(1) as threads, pytest.raises(ZeroDivisionError):
        thickclub.simulate(TEAMS[0][:1], TEAMS[1][:1], 10**12, executor=threads, progress=lambda share: 1 / 0)


def test_a_time_limit_ends_a_search_on_an_executor():
    with ThreadPoolExecutor(2) as threads:
        found = thickclub.steer(TRAINER, want="Haunter, Jynx", seconds=0.01, executor=threads)
    assert 0 < found["teams_searched"] < found["teams_in_all"]
