fifth-assumes = Each creature makes its attacks. Everyone is in reach, and nobody moves or takes cover.
fifth-gap-ac = no armour class, so no attack on it can be rolled.
