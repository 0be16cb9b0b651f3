import numpy as np
from oracle import independent


@independent("cv/weighted-loss")
def weighted_loss(g):
    return {"estimate": np.repeat(g.losses, g.sizes).mean()}
