secret.roll: the Warden’s table
