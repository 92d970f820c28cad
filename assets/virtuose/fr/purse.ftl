## Commandes et touches

verb-earn = Gagner
help-virtuose-earn = Ajoute des pièces ou un objet à une bourse. « party » est la bourse commune ; « for » vend un objet.
verb-pay = Payer
help-virtuose-pay = Retire des pièces ou un objet d’une bourse, et rend la monnaie. « for » achète un objet ; « each » paie par tête.
verb-loot = Butin
help-virtuose-loot = Prend ce que laissent les adversaires tombés, en partage les pièces, ou l’abandonne.
job-purse = argent
    .help = Argent et possessions : prix, péages, gagner, payer, acheter, vendre, marchander et butin
field-coins = pièces : 2po 5pa
field-each = par héros
field-to = à
field-share = partager les pièces
field-leave = l’abandonner
field-eased = soulagée
field-complex = Complexe
item-fairy-powder = Poudre de fée
list-items = possessions
list-coins = pièces

## Refus

virtuose-error-half-copper = { $coins } ne fait pas un nombre entier de pièces de cuivre.
virtuose-error-purse-limit = Une bourse contient au plus { $gold } po et { $items } sortes d’objets.
virtuose-error-cannot-afford = { $who } ne peut pas donner { $wanted }, avec { $has }.
    .hint = « earn » remplit une bourse.
virtuose-error-no-exchange = Indiquez des pièces ou un objet.
    .hint = Par exemple 2po 5pa, ou corde x2.
virtuose-error-count-alone = Une quantité demande un objet.
virtuose-error-one-payee = Cela va à une seule créature, ou au groupe.
virtuose-error-no-loot = Il n’y a pas de butin.
    .hint = Les adversaires tombés laissent leurs possessions à la fin du combat.
virtuose-error-loot-usage = Le butin est soit pris, soit abandonné.

## Le journal

virtuose-the-party = Le groupe
virtuose-item = { $name }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
virtuose-log-earned = { $who } obtient { $what }{ $has_reason ->
        [yes] {" "}contre { $reason }
       *[no] {""}
    }
virtuose-log-paid = { $who } { $in_coin ->
        [yes] paie
       *[no] cède
    } { $what }{ $has_reason ->
        [yes] {" "}pour { $reason }
       *[no] {""}
    }{ $has_payee ->
        [yes] {" "}→ { $payee }
       *[no] {""}
    }
virtuose-log-purse = { $who } : bourse { $from } → { $to }
virtuose-log-loot = Butin : { $what }
virtuose-log-looted = { $who } prend le butin : { $what }
virtuose-log-loot-left = Laissé sur place : { $what }

## L’écran

virtuose-cue-loot = Les vaincus laissent { $what }. { KEY("enter") } dit qui le prend.
virtuose-cue-blank-sheet = La fiche de { $who } est vide. { KEY("edit") } ouvre celle du héros choisi. { KEY("scenario") } charge un scénario, et { KEY("library") } crée monstres et rencontres.
virtuose-in-common = En commun
virtuose-section-belongings = Possessions
virtuose-section-purses = Bourses : { $total } en tout
virtuose-section-open-leads = Pistes
virtuose-ware-price = { $price }{ $each ->
        [yes] {" "}par tête
       *[no] {""}
    }
virtuose-pick-purse = Argent
virtuose-pick-payer = { $item }, { $price }{ $each ->
        [yes] {" "}par tête
       *[no] {""}
    }
virtuose-pick-haggled = { $offer } : { $answer }
virtuose-choice-earn = Gagner, trouver ou vendre…
virtuose-choice-pay = Payer, acheter ou donner…
virtuose-choice-haggle = Marchander…
virtuose-choice-haggle-typed = Marchander l’objet tapé…
virtuose-choice-earn-first = Leur donner d’abord des pièces…
virtuose-choice-no-deal = Pas maintenant
virtuose-choice-payer = { $who } { $buys ->
        [yes] paie
       *[no] reçoit
    } { $sum }
virtuose-too-poor = ne peut pas
virtuose-choice-loot = Butin…
virtuose-choice-loot-common = Le groupe le prend, en commun
virtuose-choice-loot-share = Partager les pièces, et garder le reste en commun
virtuose-choice-loot-hero = { $who } le prend
virtuose-choice-loot-leave = L’abandonner
virtuose-item-found = objet trouvé
virtuose-item-sold = objet vendu
virtuose-item-given = objet donné
virtuose-item-bought = objet acheté
