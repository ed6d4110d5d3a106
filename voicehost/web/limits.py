"""What the server will put up with. docs/phones.md states each of these."""

BODY_BYTES = 8 * 1024
HEADER_BYTES = 16 * 1024
REQUEST_SECONDS = 5  # to send a whole request
UPLOAD_SECONDS = 60  # or a file of questions, from a seated phone
STALL_SECONDS = 10  # to make room for what is being sent

CONNECTIONS = 256
CONNECTIONS_PER_DEVICE = 128

GUESS_WINDOW_SECONDS = 60
WRONG_CODES = 30
WRONG_CODES_PER_DEVICE = 5
# Wrong codes that need not wait, from each opening of the door. They have one chance in a thousand.
SPARED_CODES = 1000
SPARED_CODES_PER_DEVICE = 3

RECEIPTS = 4096  # the latest requests, of which a page can still ask whether they counted
