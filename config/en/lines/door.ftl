## Who may see the table

newcomers =
    { $count ->
        [1] A new device has connected.
       *[other] { $count } new devices have connected.
    }
entry-door = the door for new phones
title-door = The door.
entry-close-door = close the door
entry-open-door = open the door
door-closed = The door is closed. Only seated phones and the TV stay connected.
door-opened = The door is open.
door-is-closed = The door is closed to new phones. Ask me to open the door.
