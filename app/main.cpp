#include "app/cli/dispatch.h"

int main(int argc, char** argv) {
    return motionlab::dispatch(argc, argv);
}
