health-unhurt = unhurt
health-hurt = hurt
health-bloodied = bloodied
health-failing = near its end
health-down = down
health-dead = dead
watch-quit = q quits
watch-lost = waiting for the save
