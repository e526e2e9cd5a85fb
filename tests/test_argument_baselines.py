"""The parts of DMCNN, JRNN and JMEE, against their definitions."""

import torch

from crossevent import Document
from crossevent.papers.arguments.baselines import (
    REACH,
    DynamicPooling,
    GraphConvolution,
    LabelMemory,
    syntax,
    with_neighbours,
)
from crossevent.text.parses import TAGS
from crossevent.text.passages import passages


def test_dynamic_pooling_equals_a_convolution_for_each_candidate():
    torch.manual_seed(0)
    layer, length = DynamicPooling(3, 2), 2 * REACH + 3
    torch.nn.init.normal_(layer.distances)
    vectors, mask = torch.randn(1, length + 2, 3), torch.arange(length + 2)[None] < length
    maps = layer.convolution(with_neighbours(vectors, mask, 1))[0]
    found = layer(vectors, mask, None)[0, :, 9:].unflatten(1, (2, -1))
    for candidate in range(length):
        for side, places in enumerate((range(candidate + 1), range(candidate, length))):
            own = [maps[p] + layer.distances[side, min(abs(p - candidate), REACH)] for p in places]
            assert torch.allclose(found[candidate, side], torch.stack(own).amax(0).tanh())


def test_the_memory_looks_only_back():
    torch.manual_seed(0)
    memory, scores = LabelMemory(3), torch.randn(1, 4, 3)
    changed = scores.clone()
    changed[0, 2] = torch.tensor([9.0, 0, 0])
    differs = (memory(scores) - scores != memory(changed) - changed).any(2)
    assert differs[0, [0, 1, 3]].tolist() == [False, False, True]


def test_a_graph_layer_passes_messages_only_over_an_arc_and_both_ways():
    torch.manual_seed(0)
    layer, states, arcs = GraphConvolution(16), torch.randn(1, 3, 16), torch.zeros(1, 3, 3)
    linked = arcs.clone()
    linked[0, 0, 2] = 1
    assert (layer(states, arcs) != layer(states, linked)).any(2).tolist() == [[True, False, True]]


def test_characters_hang_from_their_word_and_words_from_their_head():
    [passage] = passages(Document("a", "警察逮捕了司机。", "zh"))
    found = syntax(passage)
    assert found["heads"] == [2, 0, 2, 2, 2, 2, 5, 2]
    assert [TAGS[found[name][0]] for name in ("tags", "head_tags")] == ["NOUN", "VERB"]
