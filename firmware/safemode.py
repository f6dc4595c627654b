# Caterpillar, a toy. CircuitPython runs this after a brown-out or a crash.
import sys

sys.path.insert(0, "/toy")
import brownout

brownout.main()
