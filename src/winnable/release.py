"""Which release this is. Survey rows and a cluster's workers are checked against it."""

VERSION = "1.2.0"
