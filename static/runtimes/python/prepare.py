# The last step before the snapshot.

import builtins
import gc
import sys
from _frozen_importlib_external import SourceFileLoader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from harness import PROGRAM

# Half of a short run would go on collecting the runtime's own objects at its end.
gc.collect()
gc.freeze()

# Made after that, since collecting it is what calls a program's `__del__` methods.
main = type(sys)("__main__")
vars(main).update(
    __loader__=SourceFileLoader("__main__", PROGRAM), __builtins__=builtins, __file__=PROGRAM, __cached__=None
)
sys.modules["__main__"] = main
del main
