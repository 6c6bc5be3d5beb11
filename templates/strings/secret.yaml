secret.roll: the Warden’s table
secret.tag: Secret
secret.page: The players’ edition does not have this page.
