import gc
import warnings

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from thickclub import Battle, Choice, InputError, Side, dex
from thickclub.env import BattleEnv, BattleVectorEnv, fields, observe, self_play


def test_the_single_env_passes_check_env_with_no_warning():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(gymnasium.make("thickclub.env:Thickclub-v0").unwrapped)


def test_a_single_episode_ends_with_its_reward_and_needs_a_reset():
    env = BattleEnv(guide="greedy")
    _, info = env.reset(seed=1)
    assert env.action_masks()[env.action_space.sample(info["action_mask"])]
    rewards, ended = [], False
    while not ended:
        _, reward, ended, _, info = env.step(env.suggest())
        assert not info["illegal"]
        rewards.append(reward)
    assert (sum(rewards[:-1]), rewards[-1], env.battle().winner) == (0, 1, Side.P1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, AutoresetMode.SAME_STEP])
def test_the_vector_env_keeps_gymnasiums_contract(mode):
    env = gymnasium.make_vec("Thickclub-v0", 32, teams="random", autoreset_mode=mode, max_turns=100)
    assert isinstance(env, VectorEnv)
    assert env.metadata["autoreset_mode"] is mode
    env.reset(seed=0)
    ends = np.zeros(2, int)
    for _ in range(300):
        observations, rewards, terminated, truncated, info = env.step(env.action_space.sample())
        assert observations in env.observation_space
        assert info["action_mask"].any(1).all()
        assert not rewards[~terminated].any()
        ends += terminated.sum(), truncated.sum()
        last = info["final_obs"] if mode is AutoresetMode.SAME_STEP else observations
        assert (fields(last)["turn"][truncated] == 101).all()
    assert ends.all()


def test_gymnasiums_wrappers_count_its_episodes():
    env = RecordEpisodeStatistics(BattleVectorEnv(16, guide="greedy"), buffer_length=10_000)
    env.reset(seed=0)
    for _ in range(400):
        env.step(env.unwrapped.suggest())
    assert len(env.return_queue) > 50
    assert np.mean(env.return_queue) > 0.6


def test_buffers_are_reused_unless_copied_and_outlive_the_env():
    for copy in (False, True):
        env = BattleVectorEnv(4, copy=copy)
        first, info = env.reset(seed=0)
        second, *_, later = env.step(env.suggest())
        assert np.shares_memory(first, second) is not copy
        assert np.shares_memory(info["action_mask"], later["action_mask"]) is not copy
        expected = second.copy()
        del env
        gc.collect()
        assert (second == expected).all()


def test_threads_and_writing_into_the_buffers_change_nothing():
    plain, other = BattleVectorEnv(100, opponent="greedy"), BattleVectorEnv(100, opponent="greedy", threads=3)
    plain.reset(seed=5), other.reset(seed=5)
    for _ in range(100):
        actions = plain.suggest()
        expected, observed = plain.step(actions), other.step(actions.astype(np.uint8))
        assert all((a == b).all() for a, b in zip(expected[:4], observed[:4], strict=True))
        observed[0][:] = 7
        observed[4]["action_mask"][:] = 1


def test_fields_name_what_the_view_shows(teams):
    env = BattleVectorEnv(2, teams=teams[0], opponent_teams=[teams[1]], opponent=None)
    observations, _ = env.reset(seed=0)
    assert (observations == [observe(Battle(*teams), side) for side in Side]).all()

    battle = Battle(*teams, seed=2)
    battle.update("Growth", "move 1")
    seen, view = fields(observe(battle, Side.P1)), battle.view(Side.P1)
    assert [dex.SPECIES[number].name for number in seen["own"]["party"]["species"]] == [p.species for p in teams[0]]
    assert [dex.MOVES[number].name for number in seen["own"]["active"]["moves"]] == list(teams[0][0].moves)
    assert list(seen["own"]["active"]["pp"]) == [move["pp"] for move in view["own"]["party"][0]["moves"]]
    assert [dex.TYPES[number] for number in seen["move_types"][:2]] == ["Electric", "Water"]
    assert dex.ITEMS[seen["own"]["active"]["item"]] == "Leftovers"
    assert list(seen["own"]["stages"] - 6) == list(view["own"]["active"]["stages"].values()) == [0, 0, 0, 1, 0, 0, 0]
    assert (seen["turn"], seen["stats"][0], seen["foe"]["party_size"]) == (2, teams[0][0].stats["hp"] // 4, 6)
    assert not seen["foe"]["party"]["species"][1:].any()
    assert dex.TYPE_CHART[dex.TYPES.index("Electric")][dex.TYPES.index("Ground")] == 0


def test_bad_actions_are_refused():
    env = BattleVectorEnv(2, strict=True)
    with pytest.raises(RuntimeError, match="reset"):
        env.step([2, 2])
    env.reset()
    for actions in ([2], [2, 2, 2], [[2, 2]], 2, [2, 12], [-1, 2], [2, Choice.PASS]):
        with pytest.raises(InputError):
            env.step(actions)
    for actions in ([2.5, 2], ["2", "2"], [None, None]):
        with pytest.raises(TypeError):
            env.step(actions)
    assert env.battle(0).turn == 1


def test_self_play_records_legal_actions_and_opposite_rewards():
    first, second = self_play("greedy", shards=2, battles=8, steps=200)
    assert first.observations.shape[:2] == first.actions.shape == (200, 16)
    assert np.take_along_axis(first.masks, first.actions[..., None], 2).all()
    assert first.rewards.any()
    assert (first.rewards[:, ::2] == -first.rewards[:, 1::2]).all()
    assert (first.observations != second.observations).any()
