library-outdated = { $count ->
        [one] 1 créature a été importée par un ancien Tactus, qui ne jouait qu’une partie de son profil.
       *[other] { $count } créatures ont été importées par un ancien Tactus, qui ne jouait qu’une partie de leur profil.
    } Importez de nouveau le même fichier pour avoir le reste : effets secondaires, choix, traits et sorts. Une entrée que vous avez modifiée demande --replace.
