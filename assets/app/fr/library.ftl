## Entries

library-error-no-hp = { $name } n’a pas de PV.
library-error-sheet = La fiche est celle de { $own }, pas de { $asked }.
library-error-party-here = Tous les membres de { $name } sont déjà en jeu.
    .hint = Pour en doubler un, ajoutez-le par son nom.

## Files

library-error-file = { $path }, { $cause }
library-error-twice = « { $name } » figure deux fois dans la bibliothèque ; cette entrée l’emporte.
library-error-member = { $group } cite « { $name } », qui n’est pas dans la bibliothèque.
library-more-faults = Les fichiers de la bibliothèque ont { $more ->
    [one] une autre erreur
   *[other] { $more } autres erreurs
}.
library-error-mend-first = Un fichier erroné n’est jamais modifié : { $fault }
    .hint = Corrigez-le, puis recommencez.
library-error-layout = Tactus ne peut pas modifier { $path } sans l’abîmer.
    .hint = Il est intact. Faites la modification dans un éditeur.
library-error-sample = { $name } est fourni avec Tactus et ne peut pas être supprimé.
    .hint = Une entrée du même nom le remplace.
library-error-no-home = Cette partie n’a pas de dossier de bibliothèque.
