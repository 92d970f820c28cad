## Entries

library-error-no-hp = { $name } n’a pas de PV.
library-error-sheet = La fiche est celle de { $own }, pas de { $asked }.
library-error-party-here = Tous les membres de { $name } sont déjà en jeu.
    .hint = Pour en doubler un, ajoutez-le par son nom.
