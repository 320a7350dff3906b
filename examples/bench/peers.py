"""Times a Python-packaged peer on some input files.

Prints a line a file: the best time in seconds, then the answer's numbers.

    peers.py cc3d SIDE FILE...      square pictures of little-endian u32
    peers.py opencv ROWS FILE...      pictures of bytes, each 0 or 1
    peers.py hpivalid load|run FILE...      CSV tables; `load` counts loading as well
"""

import sys
import time


def best_of(files, prepare, solve):
    """Goes round all the files several times, so that no one of them is learnt."""
    results = [(float("inf"), None)] * len(files)
    deadline = time.perf_counter() + 0.5
    rounds = 0
    while rounds < 2 or time.perf_counter() < deadline:
        for index, file in enumerate(files):
            prepared = prepare(file)
            start = time.perf_counter()
            answer = solve(prepared)
            results[index] = min(results[index][0], time.perf_counter() - start), answer
        rounds += 1
    return results


def cc3d(side, files):
    import cc3d
    import numpy

    def solve(picture):
        labels, count = cc3d.connected_components(picture, connectivity=4, return_N=True)
        return count, numpy.bincount(labels.ravel())[1:].max(initial=0)

    pictures = [numpy.fromfile(file, "<u4").reshape(int(side), -1) for file in files]
    return best_of(pictures, lambda picture: picture, solve)


def opencv(rows, files):
    import cv2
    import numpy

    def solve(picture):
        return cv2.connectedComponentsWithStats(picture, connectivity=4)[2][1:]

    def summed_up(stats):
        boxes = stats[:, cv2.CC_STAT_WIDTH] @ stats[:, cv2.CC_STAT_HEIGHT]
        return len(stats), stats[:, cv2.CC_STAT_AREA].max(initial=0), boxes

    cv2.setNumThreads(1)
    pictures = [numpy.fromfile(file, "u1").reshape(int(rows), -1) for file in files]
    results = best_of(pictures, lambda picture: picture, solve)
    return [(seconds, summed_up(stats)) for seconds, stats in results]


def hpivalid(counted, files):
    import desbordante

    def load(file):
        algorithm = desbordante.ucc.algorithms.HPIValid()
        algorithm.load_data(table=(file, ",", False))
        return algorithm

    def run(algorithm):
        algorithm.execute()
        return algorithm

    if counted == "load":
        results = best_of(files, lambda file: file, lambda file: run(load(file)))
    else:
        results = best_of(files, load, run)
    return [(seconds, [len(algorithm.get_uccs())]) for seconds, algorithm in results]


if __name__ == "__main__":
    peer, setting, *paths = sys.argv[1:]
    peers = {"cc3d": cc3d, "opencv": opencv, "hpivalid": hpivalid}
    for seconds, numbers in peers[peer](setting, paths):
        print(seconds, *numbers)
