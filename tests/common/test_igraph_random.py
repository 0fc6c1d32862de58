import random
import time
from concurrent.futures import ThreadPoolExecutor

import igraph

from pipeline.common.igraph_random import use_generator


def draw_edges(seed):
    with use_generator(random.Random(seed)):
        time.sleep(0.01)  # Lets another thread run.
        return igraph.Graph.Erdos_Renyi(20, m=10).get_edgelist()


def test_threads_keep_their_own_generators_and_the_global_one_is_unused():
    global_state = random.getstate()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(draw_edges, range(8))) == list(map(draw_edges, range(8)))
    assert random.getstate() == global_state
