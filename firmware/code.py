# Caterpillar, a toy. Its program is in the folder "toy".
import sys

sys.path.insert(0, "/toy")
import launch

launch.main()
