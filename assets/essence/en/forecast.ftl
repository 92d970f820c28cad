essence-assumes = Every action goes to the attack that deals the most. Nobody moves, heals, or spends essence or a lucky coin.
essence-gap-free = its attacks cost no action, so none is played.
