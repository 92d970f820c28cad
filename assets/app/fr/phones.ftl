## Côté MJ

cli-arg-serve = Laisse les joueurs se connecter par téléphone ; à cette adresse, s’il y en a une
config-confirm-players = Si chaque étape venue du téléphone d’un joueur attend votre accord.
job-phones = téléphones
    .help = Laisser les joueurs jouer sur leur téléphone : le lien, le code QR et les places
job-accept = accepter
    .help = Admettre un téléphone, confirmer l’étape d’un joueur, ou reprendre son jet
job-decline = refuser
    .help = Refuser un téléphone, l’étape d’un joueur ou son jet
header-phones = tél. { $present }/{ $all }
phones-title = Téléphones
phones-below-link = Scannez le code, ou tapez ce lien. Pour un téléviseur, ajoutez /table.
phones-address = Sur { $ip }{ $is_named ->
    [yes] {" "}({ $interface })
   *[no] {""}
}.{ $others ->
    [0] {""}
    [one] {" "}Tab essaie l’autre adresse.
   *[other] {" "}Tab essaie les { $others } autres adresses.
}
phones-loopback = Seul cet ordinateur peut l’atteindre.
phones-nobody = Personne n’est encore là. Si la page ne s’ouvre pas : mettez les téléphones sur le Wi-Fi de cet ordinateur ; autorisez Tactus dans le pare-feu ; coupez tout VPN ; ou essayez une autre adresse. Un réseau d’invités ou d’hôtel isole les appareils : prenez le partage de connexion d’un téléphone.
phones-confirms = { $on ->
    [yes] Vous confirmez chacune de leurs étapes.
   *[no] Leurs étapes sont jouées aussitôt.
}
phones-other-keys = s coupe le serveur, et n crée un autre lien.
phones-asks = { $replaces ->
    [yes] demande (déjà pris)
   *[no] demande à entrer
}
phones-in-touch = est là
phones-out-of-touch = hors ligne
phones-hero-gone = a quitté le groupe
phones-hint-admit = admettre
phones-hint-admit-all = tous
phones-hint-remove = retirer
phones-hint-address = adresse
phones-hint-confirm = accord
phones-hint-renew = autre lien
phones-hint-stop = couper
phones-admitted = { $name } se joue sur un téléphone.
phones-stopped = Les téléphones sont coupés. { KEY("phones") } leur rend leur place.
phones-renew-warning = Un autre lien exclut tous les appareils. Appuyez encore sur n pour le créer.
phones-one-address = Cet ordinateur n’a pas d’autre adresse.
phones-moved = L’adresse a changé : les joueurs doivent scanner le code de nouveau.
phones-were-seated = Des téléphones jouaient. { KEY("phones") } leur rend leur place.
phones-nothing-asked = Aucun téléphone ne demande rien.
phones-refused = { $who } a eu un refus sur son téléphone : { $cause }
phones-answered-first = { $who } a répondu avant, sur son téléphone : votre saisie n’a pas été prise.
phones-just-played = { $who } vient de jouer depuis son téléphone.
phones-line-outdated = Un téléphone a joué depuis le début de cette ligne. Entrée de nouveau si elle vaut toujours.
phones-key-overtaken = Un téléphone venait de jouer : cette touche n’a pas été prise.
phones-move-dropped = { $who } lançait encore ses dés : cette action n’a pas été jouée.
phones-has-it = { $who } joue sur son téléphone.
header-plea = { KEY("accept") } : { $who }, { $what }
phones-row-asks = Le téléphone { $code } demande à jouer { $name }{ $replaces ->
    [yes] , à la place d’un autre
   *[no] {""}
}.
phones-row-roll = Sur le téléphone : { $roll }
phones-error-listen = Impossible de servir les téléphones sur { $address } : { $why ->
    [taken] un autre programme a ce port.
    [foreign] ce n’est pas une adresse de cet ordinateur.
   *[other] { $cause }
}
    .hint = { KEY("phones") } laisse Tactus choisir.
phones-error-seats = { $path } est illisible : les téléphones ont un autre lien, et doivent se reconnecter.
phones-error-unkept = Les téléphones marchent, mais devraient se reconnecter après un redémarrage : { $cause }
log-by-players = { $who }, par téléphone :

## Ce qui est dit à un joueur

phone-section-now = En ce moment
phone-your-move = La partie attend votre réponse.
phone-your-roll = À vous de lancer.
phone-turn-of = { $who } joue.
phone-under-way = Votre action est en cours.
phone-nothing-to-decide = Rien à décider pour l’instant.
phone-waits-for-gm = On attend le MJ.
phone-waits-for-dice = { $who } doit lancer ses dés.
phone-proposed = On attend l’accord du MJ : { $what }
phone-declined = Le MJ a refusé : { $what }
phone-overtaken = La partie a avancé, et votre action n’a pas été jouée.
phone-withdraw = Annuler
phone-dice = Dés
phone-lands = aboutit dans { $wait }
phone-lands-at = aboutit dans { $wait }, à { $clock }
phone-lands-now = aboutit aussitôt
phone-rolled = { $purpose } : { $working } = { $total }
phone-outcome = { $what } : { $landing ->
    [critical] coup critique
    [succeeded] réussite
    [missed] raté
    [failed] échec
   *[nobody] n’atteint personne
}
phone-ask-the-gm = Ce n’est pas possible d’ici pour l’instant. Demandez au MJ.
phone-figure-missing = Il manque une valeur, que Tactus demande au MJ. Réessayez quand elle sera donnée.
phone-held = Le MJ consulte le journal. Réessayez dans un instant.
phone-too-many = Trop d’appareils attendent. Demandez au MJ d’en refuser.
phone-error-dice = C’est à Tactus de lancer ces dés.
phone-error-total = Un total vaut { $limit } au plus.
