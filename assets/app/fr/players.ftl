health-unhurt = indemne
health-hurt = touché
health-bloodied = en sang
health-failing = à bout
health-down = à terre
health-dead = mort
watch-quit = q pour quitter
watch-lost = en attente de la sauvegarde
