"""What a player is told and may tap, decided once for every screen.

    snapshot + this player's selection + language  --present-->  Page  -->  a renderer

`parts` defines the page. `presenter` builds one, with a module for each stage of the room and a package for each game.
`controller` keeps one player's selection, and carries out what they tap. Nothing here knows Qt.
"""
