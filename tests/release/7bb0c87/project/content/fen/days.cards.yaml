title: Twelve days
table: hoard
layout: list
rolls: 12
